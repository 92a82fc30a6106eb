import Foundation

/// Describes a cell's content, and makes the view that shows it.
public protocol UIContentConfiguration {
    @preconcurrency @MainActor func makeContentView() -> any UIView & UIContentView
    func updated(for state: any UIConfigurationState) -> Self
}

/// A view that shows a content configuration.
@preconcurrency @MainActor
public protocol UIContentView: NSObjectProtocol {
    var configuration: any UIContentConfiguration { get set }
    /// Whether a cell may give it `configuration`, in place of making a new view.
    func supports(_ configuration: any UIContentConfiguration) -> Bool
}

extension UIContentView {
    public func supports(_ configuration: any UIContentConfiguration) -> Bool {
        type(of: configuration) == type(of: self.configuration)
    }
}

/// Makes one colour from another.
public struct UIConfigurationColorTransformer: Hashable {
    public let transform: (UIColor) -> UIColor
    /// Closures cannot be compared, so only copies of one transformer are equal.
    private var identity: AnyHashable = NSObject()

    public init(_ transform: @escaping (UIColor) -> UIColor) { self.transform = transform }

    public static var grayscale: Self {
        system("grayscale") { color in
            UIColor { traits in
                var white: CGFloat = 0
                var alpha: CGFloat = 1
                _ = color.resolvedColor(with: traits).getWhite(&white, alpha: &alpha)
                return UIColor(white: white, alpha: alpha)
            }
        }
    }

    /// It changes nothing on iOS, which has no accent colour of the user's choosing.
    public static var preferredTint: Self { system("preferredTint") { $0 } }
    public static var monochromeTint: Self { system("monochromeTint") { _ in .secondaryLabel } }

    public func callAsFunction(_ input: UIColor) -> UIColor { transform(input) }
    public func hash(into hasher: inout Hasher) { hasher.combine(identity) }
    public static func == (left: Self, right: Self) -> Bool { left.identity == right.identity }

    private static func system(_ name: String, _ transform: @escaping (UIColor) -> UIColor) -> Self {
        var transformer = Self(transform)
        transformer.identity = name
        return transformer
    }
}

extension UIColor {
    func transformed(by transformer: UIConfigurationColorTransformer?) -> UIColor { transformer?(self) ?? self }
}
