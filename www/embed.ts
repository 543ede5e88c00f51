import { defineElement } from "./element/element.js";

defineElement();
