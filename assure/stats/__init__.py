"""From scores and declarations to metrics, bounds and verdicts. Nothing here reads text, needs a model or varies.

`assure verify` recomputes a report with the statistics that wrote it. Before any change that could move a metric,
freeze a copy under `formats` and raise the version.
"""

STATISTICS_VERSION = 2
