// Runs every test in one process, so that the browser has to start only once.

import "./controls.test.js";
import "./layout.test.js";
import "./lesson.test.js";
import "./problems.test.js";
import "./replay.test.js";
import "./student.test.js";
