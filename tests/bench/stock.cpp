#include "tests/bench/stock.h"

#include "common/base/failure.h"
#include "common/map/grid.h"
#include "common/orders/steps.h"
#include "common/rulebook/cards.h"
#include "server/host/campaign/campaign.h"
#include "server/scenario/catalogue.h"
#include "server/store/database.h"

namespace vedette::bench {
namespace {

constexpr int kNoLimit = 10'000;

host::ChangeContext context() {
  return {now(), random_bytes};
}

journal::Record record_of(host::Change change) {
  if (change.refusal) {
    throw Failure("An order was refused: {}", change.refusal->message());
  }
  return std::move(change.record);
}

journal::Record give_order(host::Campaign& campaign, Side side, const wire::Order& order) {
  const wire::Seat seat = campaign.seats().find(keyword(side))->seat;
  return record_of(
      campaign.order(seat, static_cast<std::uint64_t>(campaign.record_count()), order, context()));
}

}  // namespace

journal::Scenario long_frontier() {
  journal::Scenario scenario = scenario::open_scenario("frontier").scenario;
  scenario.mutable_setting()->mutable_rules()->set_max_packs(kNoLimit);
  scenario.mutable_setting()->mutable_rules()->set_max_battles(kNoLimit);
  return scenario;
}

journal::Scenario endless_frontier() {
  journal::Scenario scenario = long_frontier();
  scenario.mutable_setting()->mutable_rules()->set_reconnaissance(0, wire::Rules::PINNED);
  return scenario;
}

journal::Scenario ten_times_the_area(journal::Scenario scenario) {
  const Board small{scenario.setting()};
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  map.set_columns(map.columns() * 10 / 3);
  map.set_rows(map.rows() * 3);
  map.clear_terrain();
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column) {
      const Area area = small.layout().grid()->at({column, row});
      map.add_terrain(area == wire::NO_AREA ? wire::OPEN : small.terrain(area));
    }
  }
  return scenario;
}

journal::Scenario on_most_places(journal::Scenario scenario) {
  const Board small{scenario.setting()};
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  map.set_shape(wire::Map::PLACES);
  map.clear_terrain();
  // The largest grid's ids are those of the longest list, so the towns stay where they are.
  const Numbering all{limits::kMapSide, limits::kAreas};
  for (const Area area : all.areas()) {
    wire::Site& place = *map.add_places();
    place.set_name("Place " + area_name(area));
    place.mutable_spot()->set_x(column_of(area));
    place.mutable_spot()->set_y(row_of(area));
    map.add_terrain(small.contains(area) ? small.terrain(area) : wire::OPEN);
    for (const Point way : {Point{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
      const Point cell = Point{column_of(area), row_of(area)} + way;
      if (Rect{0, 0, limits::kMapSide, limits::kMapSide}.contains(cell)) {
        wire::Chain& link = *map.add_links();
        link.add_areas(area);
        link.add_areas(area_at(cell.x, cell.y));
      }
    }
  }
  return scenario;
}

wire::Order random_move(const SideKnowledge& knowledge, std::uint64_t revision,
                        std::mt19937& random) {
  wire::Order order;
  order.set_revision(revision);
  order.mutable_end_card();
  const auto formations = static_cast<unsigned>(knowledge.army.formations_size());
  const std::uint64_t first = random();
  for (unsigned tried = 0; tried < formations && !order.has_step(); ++tried) {
    std::vector<Step> steps = legal_steps(
        knowledge, knowledge.army.formations(static_cast<int>((first + tried) % formations)));
    std::erase_if(steps, [](const Step& step) { return step.verb() != Step::MOVE; });
    if (!steps.empty()) {
      *order.mutable_step() = std::move(steps[random() % steps.size()]);
    }
  }
  return order;
}

std::vector<Codes> stock_folder(const store::DataFolder& folder, const journal::Scenario& scenario,
                                int campaigns, std::size_t events) {
  constexpr std::size_t kBatch = 50'000;
  const std::optional<Descriptor> lock = folder.try_lock();
  store::Database database{folder, store::Database::Access::kWrite};
  host::Batch batch;
  std::vector<std::unique_ptr<host::Campaign>> stocked;
  std::vector<Codes> codes;
  const auto store = [&](std::size_t place, const journal::Record& record) {
    batch.emplace_back(static_cast<host::CampaignId>(place + 1), record);
    if (batch.size() == kBatch) {
      database.append(std::exchange(batch, {}));
    }
  };
  for (std::size_t place = 0; std::cmp_less(place, campaigns); ++place) {
    journal::Found found;
    found.mutable_founding()->set_name(fmt::format("Campaign {}", place + 1));
    *found.mutable_founding()->mutable_scenario() = scenario;
    host::Campaign& campaign =
        *stocked.emplace_back(std::make_unique<host::Campaign>(found.founding()));
    host::Change founding = campaign.found(found, context());
    codes.emplace_back()[wire::RED] = founding.codes.at(0).code();
    codes.back()[wire::BLACK] = founding.codes.at(1).code();
    store(place, record_of(std::move(founding)));
    for (const Side side : kSides) {
      wire::Order ready;
      ready.set_revision(campaign.game().revision(side));
      ready.mutable_ready();
      store(place, give_order(campaign, side, ready));
    }
  }
  // They take turns, so that each one's records are scattered through the file as in real play.
  std::mt19937 random{static_cast<unsigned>(campaigns)};
  for (bool wants_more = true; std::exchange(wants_more, false);) {
    for (std::size_t place = 0; place < stocked.size(); ++place) {
      const rules::Game& game = stocked[place]->game();
      if (game.event_count() < events) {
        const Side side = side_of(game.position().table.card());
        store(place, give_order(*stocked[place], side,
                                random_move(knowledge_of(game.board(), game.position(), side),
                                            game.revision(side), random)));
        wants_more = true;
      }
    }
  }
  database.append(batch);
  return codes;
}

journal::Scenario ten_times_the_formations(journal::Scenario scenario) {
  for (Repeated<wire::Troops>* army : {scenario.mutable_red(), scenario.mutable_black()}) {
    for (const wire::Troops& model : Repeated<wire::Troops>{*army}) {
      for (int copy = 2; copy <= 10; ++copy) {
        (*army->Add() = model).set_formation(fmt::format("{} {}", model.formation(), copy));
      }
    }
  }
  return scenario;
}

journal::Scenario on_a_larger_scale(journal::Scenario scenario) {
  const Board small{scenario.setting()};
  scenario = ten_times_the_area(std::move(scenario));
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  const wire::Map& was = small.map();
  for (int place = 0; place < map.terrain_size(); ++place) {
    map.set_terrain(place,
                    small.terrain(area_at(place % map.columns() * was.columns() / map.columns(),
                                          place / map.columns() * was.rows() / map.rows())));
  }
  for (wire::Town& town : *map.mutable_towns()) {
    town.set_area(area_at((2 * column_of(town.area()) + 1) * map.columns() / (2 * was.columns()),
                          (2 * row_of(town.area()) + 1) * map.rows() / (2 * was.rows())));
  }
  return scenario;
}

}  // namespace vedette::bench
