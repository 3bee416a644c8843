vedette_program(vedette-bench
  SOURCES bot_bench.cpp load.cpp main.cpp server_bench.cpp stock.cpp
  USES test_support common_cli)
add_dependencies(vedette-bench vedette-server)
