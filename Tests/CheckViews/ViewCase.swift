import Foundation

/// A view tree, with the frames that UIKit gave it. Lengths are points.
struct ViewCase: Decodable {
    struct Constraint: Decodable {
        let item: String
        let attribute: String
        let relation: String
        let toItem: String?
        let toAttribute: String?
        let multiplier: CGFloat?
        let constant: CGFloat?
        let priority: Float?
    }

    struct Measure: Decodable {
        let method: String
        let targetSize: [CGFloat]?
        let horizontalFittingPriority: Float?
        let verticalFittingPriority: Float?
    }

    struct Expected: Decodable {
        let size: [CGFloat?]?
        /// In the superview, or in the root for its inner parts. Nil is a number that was not recorded.
        let frames: [String: [CGFloat?]]?
    }

    let scale: CGFloat
    let preferredContentSizeCategory: String?
    let root: ViewDescription
    let constraints: [Constraint]?
    let measure: Measure?
    let expected: Expected
    let tolerance: CGFloat
}

/// One view of a case. What is absent has UIKit's default.
struct ViewDescription: Decodable {
    struct Font: Decodable {
        let size: CGFloat?
        let weight: String?
        let textStyle: String?
    }

    struct Image: Decodable {
        let size: [CGFloat]?
        let systemName: String?
    }

    struct ButtonConfiguration: Decodable {
        let style: String?
        let title: String?
        let subtitle: String?
        let titleWidth: CGFloat?
        let buttonSize: String?
        let contentInsets: [CGFloat]?
        let image: Image?
        let imagePadding: CGFloat?
        let imagePlacement: String?
    }

    struct ListContent: Decodable {
        let style: String
        let text: String?
        let secondaryText: String?
    }

    /// Points, or the word `system`.
    struct Spacing: Decodable {
        let points: CGFloat?

        init(from decoder: any Decoder) throws {
            let value: any SingleValueDecodingContainer = try decoder.singleValueContainer()
            points = (try? value.decode(String.self)) == "system" ? nil : try value.decode(CGFloat.self)
        }
    }

    let id: String
    let `class`: String
    let role: String?
    let subviews: [ViewDescription]?
    let arrangedSubviews: [ViewDescription]?
    let frame: [CGFloat]?
    let isHidden: Bool?
    let layoutMargins: [CGFloat]?
    let safeAreaInsets: [CGFloat]?
    let preservesSuperviewLayoutMargins: Bool?
    let intrinsicContentSize: [CGFloat]?
    let contentHuggingPriority: [Float]?
    let contentCompressionResistancePriority: [Float]?

    let text: String?
    let font: Font?
    let numberOfLines: Int?
    let adjustsFontSizeToFitWidth: Bool?
    let minimumScaleFactor: CGFloat?
    let preferredMaxLayoutWidth: CGFloat?
    let image: Image?

    let title: String?
    let buttonType: String?
    let contentEdgeInsets: [CGFloat]?
    let configuration: ButtonConfiguration?

    let axis: String?
    let distribution: String?
    let alignment: String?
    let spacing: Spacing?
    let customSpacingAfter: Spacing?
    let isLayoutMarginsRelativeArrangement: Bool?
    let isBaselineRelativeArrangement: Bool?

    let listAppearance: String?
    let contentConfiguration: ListContent?
    let accessories: [String]?
    let isEditing: Bool?
}

struct CaseError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}

/// The value that a case's word stands for.
func lookUp<Value>(_ word: String, in values: [String: Value]) throws -> Value {
    guard let value = values[word] else { throw CaseError("'\(word)' is not one of \(values.keys.sorted())") }
    return value
}

/// The case of a UIKit enumeration that has this name.
func named<Value: RawRepresentable<Int>>(_ word: String) throws -> Value {
    let cases: [Value] = (-1...32).compactMap(Value.init)
    return try lookUp(word, in: Dictionary(uniqueKeysWithValues: cases.map { ("\($0)", $0) }))
}
