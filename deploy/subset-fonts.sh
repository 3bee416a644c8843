#!/usr/bin/env bash
# Makes the pages' type faces from EB Garamond, with only the Latin letters so that they load
# quickly. It needs Debian's fonts-ebgaramond, python3-fonttools and python3-brotli.
set -euo pipefail
cd "$(dirname "$0")/../common/drawing/fonts"

for style in Regular Italic; do
  /usr/bin/python3 -m fontTools.subset "/usr/share/fonts/opentype/ebgaramond/EBGaramond08-$style.otf" \
    --unicodes=20-7E,A0-17F,2013-2014,2018-201D,2026 --layout-features=kern,lnum --no-hinting \
    --desubroutinize --flavor=woff2 --output-file="garamond-${style,}.woff2"
done
