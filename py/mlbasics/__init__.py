"""The machine learning behind the lesson, as a small pure-Python library.

>>> train, test = split(make_data(200, seed=7), test_share=0.3, seed=7)
>>> evaluate(train, test, k=1).matrix
Matrix(tp=20, fp=7, tn=25, fn=8)
"""

from mlbasics.ml.candidates import Candidate, make_data
from mlbasics.ml.recruiter import predict
from mlbasics.ml.rng import make_rng, shuffle
from mlbasics.ml.split import split
from mlbasics.search import evaluate

__all__ = ["Candidate", "evaluate", "make_data", "make_rng", "predict", "shuffle", "split"]
