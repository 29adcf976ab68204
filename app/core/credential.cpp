#include "core/credential.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace assay {
namespace {

constexpr qsizetype maxKeyLength = 8192;

Credential& takenKey()
{
    static Credential key;
    return key;
}

QByteArray takeVariable(const char* name)
{
    char* value = std::getenv(name);
    if (!value)
        return {};
    const QByteArray copy(value);
    // Unsetting alone would leave the text where `ps e` and /proc/PID/environ read it.
    std::memset(value, 0, copy.size());
    qunsetenv(name);
    return copy.trimmed();
}

} // namespace

Result<Credential> parseKey(const QString& pasted)
{
    const QString key = pasted.trimmed();
    if (key.isEmpty())
        return badInput(QCoreApplication::translate("Credential", "The key is empty."));
    const QString remedy = QCoreApplication::translate("Credential", "Copy the key again.");
    if (key.size() > maxKeyLength) {
        return badInput(
            QCoreApplication::translate("Credential", "The key is longer than %1 characters.")
                .arg(maxKeyLength),
            remedy);
    }
    if (std::any_of(key.begin(), key.end(), [](QChar c) { return c <= u' ' || c > u'~'; })) {
        return badInput(QCoreApplication::translate("Credential",
                            "The key holds a space, a line break or another character that no "
                            "key has."),
            remedy);
    }
    return Credential{key.toLatin1()};
}

void takeKeyFromEnvironment()
{
    const QByteArray key = takeVariable("ANTHROPIC_API_KEY");
    const QByteArray token = takeVariable("ANTHROPIC_AUTH_TOKEN");
    takenKey() = key.isEmpty() && !token.isEmpty() ? Credential{token, Credential::Kind::AuthToken}
                                                   : Credential{key};
}

Credential environmentKey()
{
    return takenKey();
}

} // namespace assay
