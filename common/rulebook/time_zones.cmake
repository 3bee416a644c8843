# Writes time_zones.txt, which has a line for each zone with its name and the rule for its clocks.
# The programs carry it because Windows has no such database. The rule is the last line of a zone's
# file, in the form of POSIX's variable TZ.
find_path(zone_folder Europe/London PATHS /usr/share/zoneinfo REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB_RECURSE zones RELATIVE ${zone_folder} ${zone_folder}/*)
list(FILTER zones INCLUDE REGEX "^(UTC|[A-Z][A-Za-z]+/.+)$")
# Morocco's clocks follow no such rule, and the library cannot read Greenland's.
list(FILTER zones EXCLUDE REGEX "Casablanca|El_Aaiun|Godthab|Nuuk|Scoresbysund")
foreach(zone IN LISTS zones)
  file(STRINGS ${zone_folder}/${zone} text REGEX "^[-+<>,./:0-9A-Za-z]+$")
  list(GET text -1 rule)
  string(APPEND zone_lines "${zone} ${rule}\n")
endforeach()
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/time_zones.txt CONTENT "${zone_lines}" @ONLY)
