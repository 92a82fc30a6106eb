import LayoutshotDisplay
import LayoutshotLayout

/// Light or dark mode.
public enum Appearance: String, CaseIterable, Hashable, Sendable {
    case light, dark
}

/// The system whose colours, list metrics and bars are drawn.
public enum SystemVersion: String, CaseIterable, Hashable, Sendable {
    /// iOS 26.
    case v26 = "26"
    /// iOS 18 and earlier.
    case v18 = "18"
}

/// The appearance and system version in which colours are resolved.
package struct Theme: Hashable, Sendable {
    package var appearance: Appearance
    package var os: SystemVersion
    /// What `tintColor` stands for; nil for the system's blue.
    package var tint: Color?
    /// The scene's own, by name.
    package var colors: [String: Color]
    /// The names that led to the colour which is being resolved.
    var enclosingColors: [String] = []

    package init(appearance: Appearance, os: SystemVersion, colors: [String: Color] = [:]) {
        self.colors = colors
        self.appearance = appearance
        self.os = os
    }

    package subscript(color: SystemColor) -> RGBA { color.value(in: self) }

    /// This theme with another meaning of `tintColor`.
    package func tinted(_ tint: Color?) -> Theme {
        var copy: Theme = self
        copy.tint = tint
        return copy
    }

    /// Nil when the colour comes from fields that are empty here.
    package func resolve(_ color: Color, field: (String) -> String = { _ in "" }) throws -> RGBA? {
        let value: RGBA?
        switch color.source {
        case .fixed(let fixed): value = fixed
        case .system(.tintColor): value = try tint.flatMap { try tinted(nil).resolve($0) } ?? self[.tintColor]
        case .system(let system): value = self[system]
        case .dynamic(let light, let dark): value = try resolve(appearance == .dark ? dark : light, field: field)
        case .text(let pattern):
            guard let text = pattern.filledUnlessEmpty(by: field) else { return nil }
            let (spelt, theme): (Color, Theme) = try self.color(spelt: text, span: pattern.span)
            value = try theme.resolve(spelt)
        }
        guard let faded = value?.faded(to: color.alpha) else { return nil }
        guard [faded.red, faded.green, faded.blue, faded.alpha].allSatisfy({ $0 >= 0 && $0 <= 1 }) else {
            throw LayoutshotError(.invalidColor, "a colour's components and opacity must be from 0 to 1")
        }
        return faded
    }
}

extension FieldText {
    /// Nil when the text has fields and every one of them is empty, so that `"{photo}.jpg"` names no file.
    package func filledUnlessEmpty(by value: (String) -> String) -> String? {
        let names: [String] = fields
        return !names.isEmpty && names.allSatisfy { value($0).isEmpty } ? nil : filled(by: value)
    }
}

extension Color {
    /// The texts in this colour that fields go into.
    var fieldTexts: [FieldText] {
        switch source {
        case .fixed, .system: []
        case .dynamic(let light, let dark): light.fieldTexts + dark.fieldTexts
        case .text(let text): [text]
        }
    }
}
