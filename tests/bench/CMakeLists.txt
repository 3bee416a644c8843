vedette_program(vedette-bench
  SOURCES bot_bench.cpp gauges.cpp limits_bench.cpp load.cpp main.cpp rig.cpp server_bench.cpp
          stock.cpp
          school/exercises.cpp school/lessons.cpp school/school.cpp school/teaching.cpp
  USES test_support client_console server_net)
add_dependencies(vedette-bench vedette-server)
