"""`make fonts`: derives the glass's fonts from Handjet, under its own licence.

Handjet builds each letter from dozens of overlapping dots, thousands of points
in all. Merged into one outline it looks the same, and draws far sooner.
"""

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.removeOverlaps import removeOverlaps

SOURCE = 'node_modules/@fontsource/handjet/files/handjet-{}-{}-normal.woff2'
TARGET = 'src/renderer/styles/fonts/{}-{}.woff2'

for script in 'latin', 'cyrillic':
    for weight in 500, 600:
        font = TTFont(SOURCE.format(script, weight), recalcTimestamp=False)
        removeOverlaps(font)
        if script == 'latin':
            # The slashed zero reads as an 8.
            for table in font['cmap'].tables:
                table.cmap[ord('0')] = table.cmap[ord('O')]
        subsetter = Subsetter(Options(layout_features=['*'], name_IDs=['*']))
        subsetter.populate(unicodes=font.getBestCmap())
        subsetter.subset(font)
        font.save(TARGET.format(script, weight))
