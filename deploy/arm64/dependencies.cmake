# Names the packages that the programs need. dpkg-shlibdeps knows only those that are installed here,
# so this looks each library up in the list that sysroot.sh has gathered.
file(GLOB programs ${CPACK_VEDETTE_PROGRAMS}/*)
execute_process(COMMAND ${CPACK_OBJDUMP_EXECUTABLE} --private-headers ${programs}
  OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "NEEDED +[^\n]+" libraries "${headers}")
set(packages ${CPACK_DEBIAN_PACKAGE_DEPENDS})
foreach(library IN LISTS libraries)
  string(REGEX REPLACE "NEEDED +(.+)\\.so\\.(.+)" "\\1 \\2 " key "${library}")
  string(REPLACE + \\+ key "${key}")
  file(STRINGS ${CPACK_VEDETTE_SYSROOT}/shlibs line REGEX "^${key}" LIMIT_COUNT 1)
  string(REGEX REPLACE "^${key}" "" package "${line}")
  list(APPEND packages "${package}")
endforeach()
list(REMOVE_ITEM packages "")
list(REMOVE_DUPLICATES packages)
list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
