#pragma once

#include <QFile>
#include <QProcessEnvironment>

#include <vector>

// For starting programs outside a sandbox.

namespace assay {

/// pip and ssh can be configured through any variable, so only what is Assay's own is withheld.
inline QProcessEnvironment environmentWithoutKeys()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (name.startsWith(u"ANTHROPIC_"))
            environment.remove(name);
    }
    return environment;
}

/// A list as exec() takes it.
class ExecList {
public:
    explicit ExecList(const QStringList& texts)
    {
        for (const QString& text : texts)
            m_bytes.append(QFile::encodeName(text));
        for (QByteArray& bytes : m_bytes)
            m_pointers.push_back(bytes.data());
        m_pointers.push_back(nullptr);
    }

    char* const* data() const { return m_pointers.data(); }

private:
    QByteArrayList m_bytes;
    std::vector<char*> m_pointers;
};

} // namespace assay
