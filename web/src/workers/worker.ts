import { serveTasks } from "./serve";

serveTasks();
