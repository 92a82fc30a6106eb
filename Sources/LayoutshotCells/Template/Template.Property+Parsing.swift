import Foundation
import LayoutshotLayout

extension Template.Property {
    /// Reads a key's value as a user wrote it. Text with a `{field}` is read later, for each item.
    package init(_ key: Template.Key, text: String, span: SourceSpan?) throws {
        let pattern = FieldText(text, span: span)
        if key == .if || key == .unless {
            self = .condition(field: pattern.fields.first ?? text, isSet: key == .if, span: span)
        } else if pattern.fields.isEmpty {
            try self.init(key, value: text, span: span)
        } else {
            self = .deferred(key, pattern)
        }
    }

    /// Reads text in which the fields are already filled in.
    init(_ key: Template.Key, value text: String, span: SourceSpan?) throws {
        let value = Value(key: key, text: text, span: span)
        self =
            switch key {
            case .width: .width(try value.length())
            case .height: .height(try value.length())
            case .minWidth: .minWidth(try value.length())
            case .maxWidth: .maxWidth(try value.length())
            case .minHeight: .minHeight(try value.length())
            case .maxHeight: .maxHeight(try value.length())
            case .aspectRatio: .aspectRatio(try value.require(Scalar.ratio(text), "a ratio such as 1.5, 3/2 or 3:2"))
            case .priority: .priority(try value.number())
            case .align: .align(try value.choice())
            case .alignSelf: .alignSelf(try value.choice())
            case .padding: .padding(Insets(all: try value.number()))
            case .spacing: .spacing(try value.number())
            case .background: .background(Fill(value.color()))
            case .material: .material(try value.choice())
            case .rotation: .rotation(try value.number())
            case .cornerRadius: .cornerRadius(try value.corners())
            case .cornerCurve: .cornerCurve(try value.choice())
            case .opacity: .opacity(try value.number())
            case .clip: .clip(try value.flag())
            case .if, .unless: .condition(field: text, isSet: key == .if, span: span)
            case .style: .style(try value.choice())
            case .font: .font(text)
            case .size: .size(try value.number())
            case .weight: .weight(try Int(text) ?? (value.choice() as Template.Weight).number)
            case .color: .color(value.color())
            case .lines: .lines(try value.integer())
            case .maxTextSize: .maxTextSize(try value.choice())
            case .italic: .lettering(.italic(try value.flag()))
            case .underline: .lettering(.underline(try value.flag()))
            case .strikethrough: .lettering(.strikethrough(try value.flag()))
            case .tracking: .lettering(.tracking(try value.number()))
            case .textCase: .lettering(.textCase(try value.choice()))
            case .minimumScaleFactor: .lettering(.minimumScaleFactor(try value.number()))
            case .format: .lettering(.format(try value.choice()))
            case .currency: .lettering(.currency(text))
            case .decimals: .lettering(.decimals(try value.integer()))
            case .contentMode: .contentMode(try value.choice())
            case .tint: .tint(value.color())
            }
        try check(span: span)
    }

    private struct Value {
        let key: Template.Key
        let text: String
        let span: SourceSpan?

        func require<Parsed>(_ parsed: Parsed?, _ expected: String) throws -> Parsed {
            if let parsed { return parsed }
            throw LayoutshotError(
                .invalidValue, "'\(text)' is not a value of \(key.rawValue)", hint: "write \(expected)", span: span)
        }

        func number() throws -> CGFloat { try require(Scalar.number(text), "a number, up to 1e9") }

        func integer() throws -> Int { try require(Int(text), "a whole number") }

        func flag() throws -> Bool { try require(Bool(text.lowercased()), "true or false") }

        /// Only the theme knows the scene's own names, so it reports a wrong one.
        func color() -> Color { Color(source: .text(FieldText(parts: [.literal(text)], span: span))) }

        func choice<Choice: RawRepresentable<String> & CaseIterable>() throws -> Choice {
            try Scalar.choice(text, for: key.rawValue, span: span)
        }

        func corners() throws -> Template.Corners {
            text == "capsule" ? .capsule : Template.Corners(try require(Scalar.number(text), "a number or capsule"))
        }

        func length() throws -> Template.Length {
            if text == "fill" { return .fill }
            let isShare: Bool = text.hasSuffix("%")
            let amount: CGFloat = try require(
                Scalar.number(text.dropLast(isShare ? 1 : 0)), "points, a percentage such as 50%, or fill")
            return isShare ? .percent(amount) : .points(amount)
        }
    }
}
