"""The chart of a metric: an estimate and its bounds against the criterion. It is a few SVG shapes."""

from markupsafe import Markup

from assure.core.metrics import Estimate
from assure.stats.criteria import Criterion

WIDTH, MARGIN = 150, 5
WHOLE, ENDS = (0.0, 1.0), ((0.0, 0.25), (0.75, 1.0))


def interval_chart(estimate: Estimate, criterion: Criterion | None, percent: bool, colour: str) -> Markup:
    """A dot on a bar, over a band that is shaded where the criterion is met."""
    if estimate.value is None:
        return Markup()
    start, end = _scale(estimate, criterion)

    def x(value: float) -> float:
        return round(MARGIN + (min(max(value, start), end) - start) / (end - start) * (WIDTH - 2 * MARGIN), 1)

    shapes = []
    if criterion:
        limit = x(criterion.threshold)
        left, right = (limit, x(end)) if criterion.is_floor else (x(start), limit)
        shapes.append(f'<path d="M{left} 2H{right}V14H{left}z" fill="#d3e3d8"/>')
        shapes.append(f'<path d="M{limit} 0V16" stroke="#1d232a" stroke-width=".9"/>')
    shapes.append(f'<path d="M{x(start)} 6v4m0 -2H{x(end)}m0 -2v4" fill="none" stroke="#9aa3ad" stroke-width=".6"/>')
    if estimate.low is not None and estimate.high is not None:
        shapes.append(f'<path d="M{x(estimate.low)} 8H{x(estimate.high)}" stroke="{colour}" stroke-width="2.6"/>')
    shapes.append(f'<circle cx="{x(estimate.value)}" cy="8" r="3.3" fill="#fff" stroke="{colour}" stroke-width="1.8"/>')
    for value, anchor, place in ((start, "start", 2), (end, "end", WIDTH - 1)):
        label = f"{value:.0%}" if percent else f"{value:g}"
        shapes.append(f'<text x="{place}" y="23" text-anchor="{anchor}">{label}</text>')
    style = 'font-family="Report Sans" font-size="7.5" fill="#5b6570"'
    return Markup(f'<svg class="chart" viewBox="0 0 {WIDTH} 24" {style}>{"".join(shapes)}</svg>')


def _scale(estimate: Estimate, criterion: Criterion | None) -> tuple[float, float]:
    """The whole range, unless a threshold and all that is compared with it are crowded into one end."""
    if criterion is None:
        return WHOLE
    marks = [mark for mark in (estimate.value, estimate.low, estimate.high, criterion.threshold) if mark is not None]
    return next((end for end in ENDS if end[0] <= min(marks) and max(marks) <= end[1]), WHOLE)


def legible(colour: str) -> str:
    """The firm's colour, darkened until it reads as text on white and carries white text, in grey print too."""
    channels = [int(colour[index : index + 2], 16) / 255 for index in (1, 3, 5)]
    while 0.2126 * channels[0] ** 2.2 + 0.7152 * channels[1] ** 2.2 + 0.0722 * channels[2] ** 2.2 > 0.17:
        channels = [0.95 * channel for channel in channels]
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)
