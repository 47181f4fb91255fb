import sys

from thousand.cli import main

if __name__ == "__main__":
    sys.exit(main())
