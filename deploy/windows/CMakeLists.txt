# The target "installer" writes the installer and the zip file to build/.
add_dependencies(programs start-vedette)
install(TARGETS ${programs} start-vedette DESTINATION .)
vedette_install_files(manual manual libssl-dev libsqlite3-dev libcurl4-openssl-dev libcsv-dev
  libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION manual)
# Debian's notices refer to these texts, and do not repeat them.
foreach(licence Apache-2.0 BSD GPL-3 LGPL-2.1)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION manual/libraries RENAME ${licence}.txt)
endforeach()

set(files ${CMAKE_CURRENT_BINARY_DIR}/Vedette)
set(output ${PROJECT_SOURCE_DIR}/build/vedette-${PROJECT_VERSION}-windows)
add_custom_target(installer DEPENDS programs VERBATIM
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${files}
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${files}
  COMMAND ${CMAKE_COMMAND} -E tar cf ${output}.zip --format=zip Vedette
  COMMAND makensis -V2 -WX -DVERSION=${PROJECT_VERSION} -DFILES=${files} -DOUTPUT=${output}-setup.exe
          ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi)
