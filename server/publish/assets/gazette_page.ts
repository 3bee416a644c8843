import { startGazette } from "common/drawing/gazette";

document.querySelectorAll(".gazette").forEach(startGazette);
