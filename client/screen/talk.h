#pragma once

#include <string>
#include <vector>

#include "client/screen/scene.h"

/// Who can be spoken to from the talk box.
namespace vedette::screen {

/// The first is the one that the box starts on, which under fog is never the enemy.
std::vector<Audience> listeners_for(const Scene& scene);
/// "To Red only"
std::string listener_label(const Scene& scene, Audience listener);
std::string who_hears_sentence(const Scene& scene, Audience listener);
std::string talk_command(Audience listener, const std::string& message);

}  // namespace vedette::screen
