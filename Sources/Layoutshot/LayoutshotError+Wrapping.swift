import LayoutshotDisplay

extension LayoutshotError {
    /// Any error from the inner layers as the one kind that callers see.
    package init(wrapping error: any Error) {
        switch error {
        case let error as LayoutshotError:
            self = error
        case let error as DrawingError:
            self.init(
                .cannotDraw, error.message, hint: error.hint, cause: error.isEnvironmental ? .environment : .input)
        default:
            self.init("failure", String(describing: error), cause: .environment)
        }
    }

    /// Runs `work`, and throws whatever it throws as a `LayoutshotError`.
    package static func wrapping<Value>(_ work: () throws -> Value) throws -> Value {
        do { return try work() } catch { throw LayoutshotError(wrapping: error) }
    }
}
