include(GNUInstallDirs)
set(CMAKE_INSTALL_MESSAGE NEVER)

set(programs vedette vedette-server vedette-umpire)
if(TARGET client_web_http)
  list(APPEND programs vedette-web)
endif()
add_dependencies(programs ${programs})

# A package must carry the licences of the libraries that are linked into it.
set(linked_in libprotobuf-dev libutf8proc-dev libfmt-dev libtomlplusplus-dev libsqlitecpp-dev
  libcli11-dev nlohmann-json3-dev libqrcodegencpp-dev node-react-dom libpng-dev libturbojpeg0-dev
  libexif-dev liblemon-dev libminizip-dev libpugixml-dev libboost1.81-dev libboost-dev
  node-d3-zoom libhowardhinnant-date-dev tzdata)

# Installs the scenarios in the folder `data`, and the manual and the licences in `documents`.
function(vedette_install_files data documents)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/server/scenarios DESTINATION ${data})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
  install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md DESTINATION ${documents})
  install(FILES ${PROJECT_SOURCE_DIR}/common/drawing/fonts/OFL.txt DESTINATION ${documents}/libraries
    RENAME eb-garamond.txt)
  foreach(library IN LISTS linked_in ARGN)
    file(REAL_PATH /usr/share/doc/${library}/copyright licence)
    install(FILES ${licence} OPTIONAL DESTINATION ${documents}/libraries RENAME ${library}.txt)
  endforeach()
endfunction()

if(WIN32)
  add_subdirectory(windows)
  return()
endif()

install(TARGETS ${programs})
vedette_install_files(${CMAKE_INSTALL_DATADIR}/vedette ${CMAKE_INSTALL_DATADIR}/doc/vedette libicu-dev)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE
  DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/vedette RENAME copyright)
install(FILES vedette.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES vedette.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(program IN LISTS programs)
  install(FILES man/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES completion.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
endforeach()
install(FILES vedette.service DESTINATION lib/systemd/system)
install(FILES sysusers.conf DESTINATION lib/sysusers.d RENAME vedette.conf)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME vedette)
set(CPACK_PACKAGE_CONTACT "The Vedette project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "double-blind campaign server for tabletop wargamers")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Two sides move formations on a map as playing cards allow, find each other by
reconnaissance dice, and fight the battles on the table. This package holds the
server, its gateway for browsers, the player's console and the umpire's.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build)
set(CPACK_DEBIAN_PACKAGE_DEPENDS ca-certificates)
if(CMAKE_CROSSCOMPILING)
  set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/arm64/dependencies.cmake)
  set(CPACK_VEDETTE_SYSROOT ${CMAKE_SYSROOT})
  set(CPACK_VEDETTE_PROGRAMS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
else()
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
# These open the host's page, and answer to the machine's name on the club's network.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, avahi-daemon")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
  ${CMAKE_CURRENT_SOURCE_DIR}/postinst ${CMAKE_CURRENT_SOURCE_DIR}/prerm ${CMAKE_CURRENT_SOURCE_DIR}/postrm)
set(CPACK_STRIP_FILES ON)
include(CPack)
