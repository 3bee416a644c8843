#pragma once

#include "server/training/samples.h"

// Each gradient points the way in which its network improves.
namespace vedette::training {

/// Adds one sample's gradient for proximal policy optimisation to `gradient`, and returns the
/// entropy of the policy's probabilities. `entropy_bonus` rewards the policy for exploring.
float add_policy_gradient(const bot::PolicyNetwork& policy, const Sample& sample,
                          float entropy_bonus, bot::PolicyNetwork& gradient);

/// Adds the gradient that lowers the squared error of the network's prediction for one sample.
void add_value_gradient(const ValueNetwork& value, const Sample& sample, ValueNetwork& gradient);

}  // namespace vedette::training
