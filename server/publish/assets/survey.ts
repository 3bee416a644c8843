import { labelPage } from "common/drawing/labels";

labelPage();
addEventListener("resize", labelPage);
