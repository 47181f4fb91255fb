"""What pick_deals.py is made of."""

from thousand.bots.threads import use_one_thread

use_one_thread()
