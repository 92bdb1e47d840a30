// What "#page" is in the editor's bundle: app/shared.js, as the page hands it to this script.
module.exports = Reflect.get(Object(document.currentScript), "given");
