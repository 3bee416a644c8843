import { MapView } from "./map_view";

MapView.start("towns")?.addButtons();
