#pragma once

/// Each prints lines of JSON. The server runs on the first CPU, and this program on the second.
namespace vedette::bench {

void measure_load(int campaigns);
/// The cost of an order with ten times the history, and with ten times the map.
void measure_scaling();
/// Starting with many campaigns, and joining a long one.
void measure_start();

}  // namespace vedette::bench
