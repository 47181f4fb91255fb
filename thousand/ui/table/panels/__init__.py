"""Everything round the cards: the prompt, the bids, the contract, the tools and the side panels."""
