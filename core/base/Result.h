#pragma once

#include <utility>
#include <variant>

namespace raymaze {

/// A value, or the reason why there is none.
template <typename Value, typename Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_content(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_content(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    Value& operator*() { return std::get<0>(m_content); }
    const Value& operator*() const { return std::get<0>(m_content); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_content); }

    /// Passes the value to a further step that may fail, or passes the error on.
    template <typename Step>
    std::invoke_result_t<Step, const Value&> then(Step step) const
    {
        if (*this)
            return step(**this);
        return error();
    }

private:
    std::variant<Value, Error> m_content;
};

} // namespace raymaze
