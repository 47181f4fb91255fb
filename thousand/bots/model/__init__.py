"""The play of many deals at once, in numpy, and the network that has learnt it."""
