#pragma once

#include <QCoreApplication>
#include <QJsonObject>

namespace assay {

/// The arguments of a message from the service, which is untrusted and so is quoted only in part.
class MessageArguments {
    Q_DECLARE_TR_FUNCTIONS(MessageArguments)

public:
    explicit MessageArguments(QJsonObject args);

    QString text(QStringView key) const;
    QString number(QStringView key) const;
    QString bytes(QStringView key) const;
    QString line() const;
    int count(QStringView key = u"count") const;
    /// The first few of a list, quoted, and how many more there are of `totalKey`.
    QString list(QStringView key, QStringView totalKey = u"count") const;

private:
    QJsonObject m_args;
};

} // namespace assay
