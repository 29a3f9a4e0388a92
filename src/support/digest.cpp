#include "drifttool/support/digest.hpp"

// The EVP digests load OpenSSL's configuration and providers, which takes longer than checking a small plan.
#define OPENSSL_API_COMPAT 0x10100000L
#include <openssl/evp.h>
#include <openssl/md5.h>
#include <openssl/sha.h>

#include <array>

namespace drifttool {
namespace {

template <std::size_t Length, typename State>
std::string hex_digest(std::string_view bytes, int (*start)(State*), int (*update)(State*, const void*, std::size_t),
                       int (*finish)(unsigned char*, State*)) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  State state;
  std::array<unsigned char, Length> digest{};
  start(&state);
  update(&state, bytes.data(), bytes.size());
  finish(digest.data(), &state);
  std::string hex;
  for (const unsigned byte : digest) hex += {kDigits[byte >> 4U], kDigits[byte & 0xfU]};
  return hex;
}

}  // namespace

std::string sha256(std::string_view bytes) {
  return hex_digest<SHA256_DIGEST_LENGTH>(bytes, SHA256_Init, SHA256_Update, SHA256_Final);
}

std::string sha1(std::string_view bytes) {
  return hex_digest<SHA_DIGEST_LENGTH>(bytes, SHA1_Init, SHA1_Update, SHA1_Final);
}

std::string md5(std::string_view bytes) {
  return hex_digest<MD5_DIGEST_LENGTH>(bytes, MD5_Init, MD5_Update, MD5_Final);
}

std::string base64(std::string_view bytes) {
  std::string encoded((bytes.size() + 2) / 3 * 4 + 1, '\0');
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(encoded.data()),
                  reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size()));
  encoded.pop_back();
  return encoded;
}

}  // namespace drifttool
