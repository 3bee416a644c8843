import { MapZoom } from "./zoom";

MapZoom.start()?.showTowns();
