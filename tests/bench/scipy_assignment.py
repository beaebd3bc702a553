"""Times SciPy on square matrices of 32-bit costs, for bench_core.c.

Usage: scipy_assignment.py FILE SIDE. Prints the CPU seconds and the sum of the least totals.
"""

import sys
import time

import numpy
from scipy.optimize import linear_sum_assignment


def main(path: str, side: int) -> None:
    # SciPy works in doubles, so convert before the clock starts.
    matrices = numpy.fromfile(path, numpy.int32).reshape(-1, side, side).astype(numpy.float64)
    began = time.process_time()
    pairings = [linear_sum_assignment(costs) for costs in matrices]
    seconds = time.process_time() - began
    print(seconds, sum(int(costs[pairs].sum()) for costs, pairs in zip(matrices, pairings)))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
