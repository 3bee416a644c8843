// Debian's Boost.Locale converts with the C library, and turns to ICU only for an encoding that the
// C library does not know. This is linked in place of ICU's 30 MB of tables, so that ICU finds no
// tables and refuses such an encoding too.

#include <unicode/utypes.h>

const long long U_ICUDATA_ENTRY_POINT[8] = {0};
