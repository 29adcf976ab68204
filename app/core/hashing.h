#pragma once

#include <QByteArrayView>
#include <QString>

#include <memory>

struct evp_md_ctx_st;

namespace assay {

/// SHA-256 of content that arrives in pieces.
class Sha256 {
public:
    Sha256();

    void add(QByteArrayView bytes);
    /// 64 lower-case hexadecimal digits. Call it once.
    QString finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

/// 64 lower-case hexadecimal digits.
QString sha256(QByteArrayView bytes);

/// Whether the text has the form that sha256() gives.
bool isSha256(QStringView text);

} // namespace assay
