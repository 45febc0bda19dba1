// Prints the notices of all that the command is made of, on the targets that are given as arguments.
import { commandLicences } from "./licences.js";

console.log(commandLicences(process.argv.slice(2)));
