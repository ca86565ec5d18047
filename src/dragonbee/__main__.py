import sys

from dragonbee.cli.main import main

sys.exit(main())
