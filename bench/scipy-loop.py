"""The plain way to get agreement with intervals: resample the items, and call scipy and scikit-learn each time.

    python bench/scipy-loop.py ratings.csv RESAMPLES

Prints the values and the processor seconds that the loop took, as JSON, so a busy machine adds nothing to them. The file must hold one criterion and one judge.
"""

import csv
import json
import sys
import time
from collections import defaultdict

import numpy as np
from scipy import stats
from sklearn.metrics import cohen_kappa_score

judge, humans, items = {}, defaultdict(list), defaultdict(set)
for row in csv.DictReader(open(sys.argv[1], encoding="utf-8-sig")):
    items[row["item_id"]].add(row["output_id"])
    if row["rater_kind"] == "judge":
        judge[row["output_id"]] = float(row["score"])
    else:
        humans[row["output_id"]].append(float(row["score"]))

means = [np.array([(judge[o], np.mean(humans[o])) for o in outputs]) for outputs in items.values()]
pairs = [np.array([(judge[o], score) for o in outputs for score in humans[o]]) for outputs in items.values()]
pairs = [np.clip(np.floor(pair + 0.5), 1, 5).astype(int) for pair in pairs]


def figures(drawn):
    x, y = np.concatenate([means[i] for i in drawn]).T
    a, b = np.concatenate([pairs[i] for i in drawn]).T
    kappa = lambda weights: cohen_kappa_score(a, b, labels=[1, 2, 3, 4, 5], weights=weights)
    return {
        "spearman": stats.spearmanr(x, y)[0],
        "kendall": stats.kendalltau(x, y)[0],
        "pearson": stats.pearsonr(x, y)[0],
        "kappa": kappa(None),
        "kappaLinear": kappa("linear"),
        "kappaQuadratic": kappa("quadratic"),
    }


rng = np.random.default_rng(1)
start = time.process_time()
draws = [figures(rng.integers(len(items), size=len(items))) for _ in range(int(sys.argv[2]))]
ends = {name: list(np.quantile([draw[name] for draw in draws], [0.025, 0.975])) for name in draws[0]}
print(json.dumps({"seconds": time.process_time() - start, "values": figures(range(len(items))), "intervals": ends}))
