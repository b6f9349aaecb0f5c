// Says why the page did not start. It lies inside the page and uses only old JavaScript, so that it always runs.
(function () {
  var cause = "old";
  addEventListener("error", function (event) { if (event.target.src) cause = "files"; }, true);
  addEventListener("load", function () {
    if (window.hasStarted && window.reportError) return;
    document.getElementById("looking").hidden = true;
    document.getElementById(cause).hidden = false;
    var request = new XMLHttpRequest();
    request.open("GET", "hello?" + cause);
    request.setRequestHeader("Ethnos-Page", location.protocol + "//" + location.host + location.pathname);
    request.send();
  });
})();
