#pragma once

// Each benchmark prints lines of JSON. The server runs on the first CPU, and this on the second.
namespace vedette::bench {

void measure_load(int campaigns);
/// Measures the cost of an order with ten times the history, and with ten times the map.
void measure_scaling();
/// Measures starting with many campaigns, and joining a long one.
void measure_start();

}  // namespace vedette::bench
