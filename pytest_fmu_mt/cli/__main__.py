import sys

from pytest_fmu_mt.cli import main

sys.exit(main())
