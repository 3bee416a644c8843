file(GLOB bench_sources CONFIGURE_DEPENDS *.cpp)
vedette_program(vedette-bench SOURCES ${bench_sources} USES test_support client_console server_net)
add_dependencies(vedette-bench vedette-server)
