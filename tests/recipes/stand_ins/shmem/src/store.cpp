// The bootstrap plugin: a TCP star around PE 0, in mutual TLS 1.3 from the OpenSSL under packagePath.
#include "store.h"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

struct Link {
    int socket;
    void *tls;
};

int me, count;
Link links[kMostPes];
void *openssl, *context;

// Through dlsym, so that building needs no OpenSSL headers.
template <typename Result = int, typename... Arguments>
Result call(const char *name, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(openssl, name))(arguments...);
}

char *item(const char *info, const char *key)
{
    const char *found = strstr(info, key);
    const char *value = found != nullptr ? found + strlen(key) + 1 : "";
    return strndup(value, strcspn(value, ";"));
}

bool start_tls(const char *info)
{
    constexpr int kSetOldestVersion = 123, kTls13 = 0x304, kRequirePeer = 3, kPem = 1;
    char path[4096];
    snprintf(path, sizeof path, "%s/libssl.so", item(info, "packagePath:"));
    if ((openssl = dlopen(path, RTLD_NOW)) == nullptr) {
        return false;
    }
    context = call<void *>("SSL_CTX_new", call<void *>("TLS_method"));
    call("SSL_CTX_ctrl", context, kSetOldestVersion, long{kTls13}, nullptr);
    call<void>("SSL_CTX_set_verify", context, kRequirePeer, nullptr);
    snprintf(path, sizeof path, "%s/%s", item(info, "tlsCaPath:"), item(info, "tlsCaFile:"));
    return call("SSL_CTX_load_verify_locations", context, path, nullptr) == 1 &&
           call("SSL_CTX_use_certificate_file", context, item(info, "tlsCert:"), kPem) == 1 &&
           call("SSL_CTX_use_PrivateKey_file", context, item(info, "tlsPk:"), kPem) == 1;
}

bool shake_hands(Link &link)
{
    if (context == nullptr) {
        return true;
    }
    link.tls = call<void *>("SSL_new", context);
    call("SSL_set_fd", link.tls, link.socket);
    const bool agreed = call(me == 0 ? "SSL_accept" : "SSL_connect", link.tls) == 1;
    printf("stand-in store: %s\n", agreed ? call<const char *>("SSL_get_version", link.tls) : "peer refused");
    return agreed;
}

void move(Link &link, void *data, int bytes, bool sending)
{
    const int moved = link.tls != nullptr ? call(sending ? "SSL_write" : "SSL_read", link.tls, data, bytes)
                      : sending           ? send(link.socket, data, bytes, 0)
                                          : recv(link.socket, data, bytes, MSG_WAITALL);
    if (moved != bytes) {
        exit(1);
    }
}

bool listen_at(sockaddr *address)
{
    const int listener = socket(AF_INET, SOCK_STREAM, 0), yes = 1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    bool joined = bind(listener, address, sizeof *address) == 0 && listen(listener, kMostPes) == 0;
    for (int peer = 1; joined && peer < count; peer++) {
        links[peer].socket = accept(listener, nullptr, nullptr);
        joined = shake_hands(links[peer]);
    }
    return joined;
}

bool connect_to(sockaddr *address)
{
    for (int attempt = 0; attempt < 2400; attempt++, usleep(50000)) {
        links[0].socket = socket(AF_INET, SOCK_STREAM, 0);
        if (connect(links[0].socket, address, sizeof *address) == 0) {
            return shake_hands(links[0]);
        }
        close(links[0].socket);
    }
    return false;
}

}  // namespace

bool store_join(int pe, int pes, const char *ip_port, const char *tls_info)
{
    me = pe, count = pes;
    char host[64];
    int port;
    if (sscanf(ip_port, "tcp://%63[^:]:%d", host, &port) != 2 || (tls_info != nullptr && !start_tls(tls_info))) {
        return false;
    }
    sockaddr_in address = {AF_INET, htons(port), {inet_addr(host)}, {}};
    return (me == 0 ? listen_at : connect_to)(reinterpret_cast<sockaddr *>(&address));
}

void store_exchange(const Put *own, Put *all)
{
    all[0] = *own;
    if (me != 0) {
        move(links[0], all, sizeof *all, true);
        move(links[0], all, count * sizeof *all, false);
        return;
    }
    for (int peer = 1; peer < count; peer++) {
        move(links[peer], all + peer, sizeof *all, false);
    }
    for (int peer = 1; peer < count; peer++) {
        move(links[peer], all, count * sizeof *all, true);
    }
}
