#include "agent/gate/secrets.h"

#include "agent/gate/private_keys.h"
#include "core/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

using SecretKind = Secret::Kind;

/// A local server's placeholder key is shorter, and may be an ordinary word.
constexpr qsizetype shortestOwnKey = 20;
/// What must be left after its prefix for a cut token to be told from other text.
constexpr qsizetype shortestCutToken = 6;

struct TokenFormat {
    const char* prefix;
    const char* alphabet;
    qsizetype shortest; ///< After the prefix.
    SecretKind kind = SecretKind::ApiKey;
    bool needsVariety = false; ///< The prefix alone also begins names and product codes.
};

constexpr const char* alphanumeric = "A-Za-z0-9";
constexpr const char* urlSafe = "A-Za-z0-9_-";
constexpr const char* dotted = "A-Za-z0-9_.-";

constexpr std::array tokenFormats{
    TokenFormat{R"(sk-ant-[a-z]{3,5}\d\d-)", urlSafe, 4},
    TokenFormat{"sk-or-v1-", alphanumeric, 32},
    TokenFormat{"sk-(?=[0-9a-f]{32})", alphanumeric, 32},
    TokenFormat{"sk-", urlSafe, 20, SecretKind::ApiKey, true},
    TokenFormat{"(?:[sr]k_(?:live|test)|whsec)_", alphanumeric, 16},
    TokenFormat{"(?:AKIA|ASIA)(?=[A-Z]{0,15}[2-7]|[A-Z]{16}\\b)(?![A-Z0-9]{17})", "A-Z2-7", 16},
    TokenFormat{"AIza", urlSafe, 35, SecretKind::ApiKey, true},
    TokenFormat{"GOCSPX-", urlSafe, 24},
    TokenFormat{R"(SG\.)", dotted, 60, SecretKind::ApiKey, true},
    TokenFormat{"(?:gsk_|xai-|pplx-|r8_)", alphanumeric, 36, SecretKind::ApiKey, true},
    TokenFormat{"gh[pousr]_", alphanumeric, 30, SecretKind::Token},
    TokenFormat{"github_pat_", urlSafe, 30, SecretKind::Token},
    TokenFormat{"gl(?:pat|ptt|rt|dt)-", dotted, 20, SecretKind::Token},
    TokenFormat{R"((?:xox[abeprs]|xapp)-(?=\d))", urlSafe, 20, SecretKind::Token},
    TokenFormat{R"((?<=slack\.com/)services/T)", "A-Za-z0-9/", 30, SecretKind::Token},
    TokenFormat{R"(ya29\.)", dotted, 30, SecretKind::Token},
    TokenFormat{"(?:hf|npm|ntn)_", alphanumeric, 30, SecretKind::Token, true},
    TokenFormat{"pypi-AgE", urlSafe, 40, SecretKind::Token},
    TokenFormat{"(?:shp(?:at|ca|pa|ss)_|do[opr]_v1_|dapi)", "0-9a-f", 32, SecretKind::Token},
    TokenFormat{R"(hv[sb]\.)", urlSafe, 24, SecretKind::Token, true},
    TokenFormat{"eyJ(?:hbGci|0eXAi|raWQi|4NXQi)", dotted, 24, SecretKind::Token},
    TokenFormat{"AGE-SECRET-KEY-1", alphanumeric, 50, SecretKind::PrivateKey},
};

/// Not within a word, unless that "word" is an escape, as in a repr or a URL.
constexpr auto wordStart = R"((?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-F]{2})))"_L1;
constexpr auto passwordLabels = "pass(?:word|wd|phrase|wort)|pwd"_L1;
constexpr auto keyLabels
    = "(?:api|access|account|secret|private|subscription|signing)[ _-]?key|secret"_L1;
constexpr auto tokenLabels = "(?:access|auth|api|bearer|bot|id|refresh|security|session)[ _-]?token"
                             "|(?<![a-z])(?<!page_)(?<!next_)token"_L1;

bool hasAny(QStringView text, char16_t first, char16_t last)
{
    return std::ranges::any_of(text, [&](QChar each) { return each >= first && each <= last; });
}

bool hasLetter(QStringView text)
{
    return hasAny(text, u'a', u'z') || hasAny(text, u'A', u'Z');
}

/// Whether it changes between lower case, upper case and digits more often than words do.
bool isVaried(QStringView text)
{
    qsizetype changes = 0;
    for (qsizetype i = 1; i < text.size(); ++i) {
        const QChar before = text[i - 1];
        if (before.isLetterOrNumber() && text[i].isLetterOrNumber()
            && before.category() != text[i].category())
            ++changes;
    }
    return hasAny(text, u'a', u'z') && hasAny(text, u'A', u'Z') && changes * 4 >= text.size();
}

bool isCutAt(QStringView text, qsizetype position)
{
    const QStringView rest = text.sliced(position);
    return rest.startsWith(u"...") || rest.startsWith(u'…') || rest.startsWith(u"\n[…");
}

void findTokens(const QString& text, QList<Secret>& found)
{
    // One group for each format. Nothing can fail after it, so no text is read twice.
    static const QRegularExpression pattern([] {
        QStringList forms;
        for (const TokenFormat& format : tokenFormats) {
            forms.append(
                u"%1([%2]++)"_s.arg(QLatin1String(format.prefix), QLatin1String(format.alphabet)));
        }
        return u"%1(?:%2)"_s.arg(wordStart, forms.join(u'|'));
    }());
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        const TokenFormat& format = tokenFormats.at(static_cast<size_t>(group - 1));
        QStringView body = match.capturedView(group);
        while (body.endsWith(u'.'))
            body.chop(1);
        const qsizetype end = match.capturedStart(group) + body.size();
        const bool longEnough = body.size() >= format.shortest
            || (body.size() >= shortestCutToken && isCutAt(text, end));
        if (longEnough && (!format.needsVariety || isVaried(body)))
            found.append({format.kind, match.capturedStart(), end - match.capturedStart()});
    }
}

/// Code, a template, a path or a value that is masked already.
bool standsForSecret(QStringView value)
{
    static const QRegularExpression standIn(
        uR"(^(?:[\[<{*•]|\$[{(A-Z_]|%[s(]|[A-Za-z_][\w.]*+[(\[]|[xX.]++$|(?i:your|example)))"_s);
    const bool isPath = (value.startsWith(u'/') || value.startsWith(u'~')) && !isVaried(value);
    return isPath || standIn.match(value.toString()).hasMatch();
}

bool isLikelyPassword(QStringView value, bool quoted)
{
    static const QRegularExpression name(uR"(^[\p{L}_.]++$)"_s);
    static const QRegularExpression number(uR"(^\d*+[.:/-][\d.:/-]*+$)"_s);
    const QString text = value.toString();
    return value.size() >= 6 && !number.match(text).hasMatch()
        && (!name.match(text).hasMatch() || (quoted && value.size() >= 10) || isVaried(value));
}

bool isLikelyKey(QStringView value)
{
    return value.size() >= 16 && hasLetter(value) && (hasAny(value, u'0', u'9') || isVaried(value));
}

void findLabelled(const QString& text, QList<Secret>& found)
{
    static const QRegularExpression pattern(
        QString(uR"((?:(%1)|(%2)|%3)\\?["']?[ \t]{0,8}+(?:=>|[:=])[ \t]{0,8}+)"_s
            + uR"((?:b?\\?(["']))?((?(3)[^\s"'\\]++|[^\s"'\\,;&]++)))"_s)
            .arg(passwordLabels, keyLabels, tokenLabels),
        QRegularExpression::CaseInsensitiveOption);
    for (auto match = pattern.match(text); match.hasMatch();) {
        const QStringView value = match.capturedView(4);
        const bool isPassword = match.hasCaptured(1);
        const bool likely
            = isPassword ? isLikelyPassword(value, match.hasCaptured(3)) : isLikelyKey(value);
        const SecretKind keyKind = match.hasCaptured(2) ? SecretKind::ApiKey : SecretKind::Token;
        if (likely && !standsForSecret(value))
            found.append({isPassword ? SecretKind::Password : keyKind, match.capturedStart(4),
                value.size()});
        match = pattern.match(text, match.capturedEnd(), QRegularExpression::NormalMatch,
            QRegularExpression::DontCheckSubjectStringMatchOption);
    }
}

void findInHeaders(const QString& text, QList<Secret>& found)
{
    static const QRegularExpression pattern(
        uR"((?:Bearer|(?i:authorization)\W{1,6}(?i:basic|token|bearer)) ([\w.~+/=-]++))"_s);
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (isLikelyKey(match.capturedView(1)))
            found.append({SecretKind::Token, match.capturedStart(1), match.capturedLength(1)});
    }
}

void findInUrls(const QString& text, QList<Secret>& found)
{
    static const QRegularExpression pattern(uR"(:\\?/\\?/[^\s/:"'\[]{0,128}+:([^\s/"'\\]++))"_s);
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const QStringView rest = match.capturedView(1);
        qsizetype length = rest.lastIndexOf(u'@');
        if (length < 0)
            length = std::max(rest.indexOf(u"..."), rest.indexOf(u'…'));
        const QStringView password = rest.first(std::max<qsizetype>(length, 0));
        // After a port may come other cells, and an e-mail address in one of them.
        static const QRegularExpression port(uR"(^\d{1,5}[,;|?)])"_s);
        const bool isPort = port.match(password.toString()).hasMatch()
            || (!rest.contains(u'@') && !hasLetter(password));
        if (!password.isEmpty() && !isPort && !standsForSecret(password))
            found.append({SecretKind::Password, match.capturedStart(1), length});
    }
}

void findOwnKey(const QString& text, const QString& key, QList<Secret>& found)
{
    if (key.size() < shortestOwnKey)
        return;
    // Either end will do, since the other may have been cut off.
    const QStringView head = QStringView(key).first(shortestOwnKey);
    const QStringView tail = QStringView(key).last(shortestOwnKey);
    for (qsizetype at = text.indexOf(head); at >= 0;) {
        const QStringView rest = QStringView(text).sliced(at);
        const qsizetype length = std::ranges::mismatch(rest, key).in1 - rest.begin();
        found.append({SecretKind::ApiKey, at, length});
        at = text.indexOf(head, at + length);
    }
    for (qsizetype at = text.indexOf(tail); at >= 0; at = text.indexOf(tail, at + tail.size())) {
        const QStringView before = QStringView(text).first(at + tail.size());
        const qsizetype length
            = std::mismatch(before.rbegin(), before.rend(), key.rbegin(), key.rend()).first
            - before.rbegin();
        found.append({SecretKind::ApiKey, before.size() - length, length});
    }
}

QList<Secret> withoutOverlaps(QList<Secret> found)
{
    std::ranges::stable_sort(found, {}, &Secret::start);
    QList<Secret> merged;
    for (const Secret& next : std::as_const(found)) {
        if (merged.isEmpty() || next.start >= merged.last().start + merged.last().length) {
            merged.append(next);
            continue;
        }
        Secret& last = merged.last();
        last.length = std::max(last.length, next.start + next.length - last.start);
    }
    return merged;
}

} // namespace

QString Secret::description() const
{
    switch (kind) {
    case Kind::Token:
        return QCoreApplication::translate("Secret", "an access token");
    case Kind::PrivateKey:
        return QCoreApplication::translate("Secret", "a private key");
    case Kind::Password:
        return QCoreApplication::translate("Secret", "a password");
    case Kind::ApiKey:
        break;
    }
    return QCoreApplication::translate("Secret", "an API key");
}

QList<Secret> findSecrets(const QString& text, const QString& ownKey)
{
    // A regular expression matches nothing in a text with half a surrogate pair.
    const QString searched = wellFormed(text);
    QList<Secret> found = findPrivateKeys(searched);
    findOwnKey(searched, ownKey, found);
    findTokens(searched, found);
    findInUrls(searched, found);
    findInHeaders(searched, found);
    findLabelled(searched, found);
    return withoutOverlaps(std::move(found));
}

QString maskSecrets(const QString& text, const QString& ownKey)
{
    constexpr std::array masks{"[masked API key]"_L1, "[masked token]"_L1,
        "[masked private key]"_L1, "[masked password]"_L1};
    QString masked;
    qsizetype done = 0;
    for (const Secret& secret : findSecrets(text, ownKey)) {
        masked += QStringView(text).sliced(done, secret.start - done);
        masked += masks.at(static_cast<size_t>(secret.kind));
        done = secret.start + secret.length;
    }
    return done == 0 ? text : masked + text.sliced(done);
}

bool namesSecret(const QString& name)
{
    static const QRegularExpression pattern(
        uR"((?:%1|%2|[a-z][ _-]?(?:%3)|^(?!token$)(?:%3))$)"_s.arg(
            passwordLabels, keyLabels, tokenLabels),
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name.trimmed()).hasMatch();
}

} // namespace assay
