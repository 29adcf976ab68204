#include "cli/passphrase_option.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFile>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

struct PassphraseWords {
    Q_DECLARE_TR_FUNCTIONS(PassphraseWords)
};

constexpr qint64 longestPassphraseLine = 4096;

} // namespace

void declarePassphraseOption(QCommandLineParser& parser)
{
    parser.addOption({u"passphrase-file"_s,
        PassphraseWords::tr("The recipe's passphrase is the first line of this file."), u"FILE"_s});
}

Result<QString> passphraseFromOption(const QCommandLineParser& parser)
{
    if (!parser.isSet(u"passphrase-file"_s))
        return QString();
    QFile file(parser.value(u"passphrase-file"_s));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        return badInput(PassphraseWords::tr("%1 could not be read: %2.")
                .arg(file.fileName(), file.errorString()));
    }
    const QString passphrase
        = QString::fromUtf8(file.readLine(longestPassphraseLine)).remove(u'\n');
    if (passphrase.isEmpty())
        return badInput(PassphraseWords::tr("%1 holds no passphrase.").arg(file.fileName()));
    return passphrase;
}

} // namespace assay::cli
