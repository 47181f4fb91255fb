"""Everything that the game says aloud. A sentence gets from a screen to the voice in four steps.

1. What to say. After each frame `screen_commentary` reads the top scene's title, its text and the control in
   focus. The table adds `table_commentary`, which reports events (`table_news`) and answers the question keys
   (`table_answers`). The translated sentences are in the three `*_phrases` modules.
2. How to say it. `output` takes each sentence, if speech is on, and has `pronunciation` turn "Q♥" and other
   signs into words, by each language's `card_grammar`.
3. When to say it. At the end of the frame `output` joins the sentences into one message.
4. Saying it. `voice` queues the message for its own thread, where `back_end` hands it to a screen reader or
   to the system's voice.
"""
