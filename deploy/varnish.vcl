# Varnish in front of Millwright. It holds only public responses, and drops them when Millwright says so.
vcl 4.1;

import std;

backend millwright {
  .host = "127.0.0.1";
  .port = "3000";
}

sub vcl_recv {
  if (req.method == "BAN") {
    # Start Varnish with the same CDN_PURGE_TOKEN as Millwright.
    if (!std.getenv("CDN_PURGE_TOKEN") || req.http.Purge-Token != std.getenv("CDN_PURGE_TOKEN")) {
      return (synth(403));
    }
    if (std.ban("obj.http.Cache-Tag ~ " + req.http.Purge-Pattern)) {
      return (synth(200, "Purged"));
    }
    return (synth(400, std.ban_error()));
  }
  # Staff see drafts and hidden items at public addresses. The name of their cookie holds "editor".
  if ((req.method != "GET" && req.method != "HEAD") || req.http.Cookie ~ "editor") {
    return (pass);
  }
  # Other cookies stay on the request, and change no response that says it is public.
  return (hash);
}

sub vcl_backend_response {
  if (beresp.status == 200 && beresp.http.Cache-Control ~ "^public" && !beresp.http.Set-Cookie) {
    if (beresp.http.Cache-Tag || bereq.url ~ "^/(assets|_build/texts)/") {
      # A source that changes without telling Millwright shows after this long.
      set beresp.ttl = 10m;
      set beresp.grace = 1h;
      return (deliver);
    }
  }
  set beresp.uncacheable = true;
  set beresp.ttl = 10s;
  return (deliver);
}

sub vcl_synth {
  if (resp.reason == "Purged") {
    set resp.http.Purged = "true";
  }
}
