"""A store whose timing does not hang on the machine's load."""

from thousand.storage.store import Store


class UnhurriedStore(Store):
    """Each answer is ready when it is given, and each game or setting is on the disk once it is saved."""

    def ask(self, question, wait_at_most=0, **options):
        return super().ask(question, wait_at_most=60, **options)

    def save(self, match):
        super().save(match)
        self.finish_saving()

    def save_settings(self, *settings):
        super().save_settings(*settings)
        self.finish_saving()

    def take_notices(self):
        self.finish_saving()
        return super().take_notices()
