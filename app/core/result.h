#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <functional>

namespace assay {

/// A failure in words for the user.
struct Error {
    enum class Kind {
        Failed, ///< The work went wrong.
        BadInput, ///< The request or the file was at fault.
        Cancelled,
    };

    QString message; ///< What happened, naming the cause.
    QString remedy; ///< What to do next; may be empty.
    Kind kind = Kind::Failed;

    QString text() const { return remedy.isEmpty() ? message : message + u' ' + remedy; }
};

template <typename T = void> using Result = tl::expected<T, Error>;

/// Receives the outcome of asynchronous work: once, and never from within the call that began it.
template <typename T = void> using Callback = std::function<void(const Result<T>&)>;

inline tl::unexpected<Error> failure(QString message, QString remedy = {})
{
    return tl::unexpected(Error{std::move(message), std::move(remedy), Error::Kind::Failed});
}

inline tl::unexpected<Error> badInput(QString message, QString remedy = {})
{
    return tl::unexpected(Error{std::move(message), std::move(remedy), Error::Kind::BadInput});
}

/// Passes on the error of a result of another type.
template <typename T> tl::unexpected<Error> errorOf(const Result<T>& result)
{
    return tl::unexpected(result.error());
}

} // namespace assay
